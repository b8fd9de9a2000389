"""The command line. The only layer that prints. Commands import what they need when they run."""
