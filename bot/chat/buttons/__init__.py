"""What the buttons do, a module for each subject. `registry` lists them all."""
