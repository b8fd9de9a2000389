"""The first step: each source of edits is a file, with a class whose `propose` takes a batch."""
