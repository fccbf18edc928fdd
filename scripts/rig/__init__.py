"""Real servers, links and clients on loopback, for the scripts and the tests."""
