"""Say why a finding is wrong, in easy English, and find an example of its fix."""
