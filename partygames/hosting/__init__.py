"""Running on a machine: the console, the data folder, Daphne, workers and upgrades."""
