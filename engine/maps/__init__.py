"""Battle maps, shared by the systems that fight on hexes or squares."""
