"""The last layer, which a host may add: a language model reads what the others left unsettled."""
