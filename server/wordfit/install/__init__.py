"""Find, fetch and load the models. The only layer that touches the network."""
