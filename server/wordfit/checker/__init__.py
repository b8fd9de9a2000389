"""Evidence in, findings with fixes out. Nothing here reads files, prints or knows a protocol."""
