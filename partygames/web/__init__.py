"""The way in: pages, sockets and polling, behind their guards."""
