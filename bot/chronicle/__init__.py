"""A campaign's stored records as an archive, and that archive as a page. No rule is run here."""
