"""Where a clicked phrase goes in a sentence. Each way gives a proposal for the checker's writer, or raises `Misfit`."""
