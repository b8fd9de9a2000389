"""What users choose: their settings and their ignore lists."""
