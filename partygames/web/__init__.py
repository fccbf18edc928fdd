"""Pages and sockets: who is asking, what they may see, and how it reaches them."""
