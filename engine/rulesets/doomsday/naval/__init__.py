"""Naval combat: a Судный День fight with an enemy ship in it."""
