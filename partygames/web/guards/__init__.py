"""What a request must get past: who is asking, from where, and how often."""
