"""The language server. State changes on the main loop; one worker thread checks snapshots."""
