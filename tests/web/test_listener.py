"""Frames skip Twisted's buffer when they can, and must stay whole and in order when they cannot."""

from twisted.internet import abstract, error, testing

from partygames.listener import write_now


class Narrow(abstract.FileDescriptor):
    """A link that takes five bytes at a time."""

    connected, taken = True, b""

    def writeSomeData(self, data):
        self.taken += bytes(data[:5])
        return len(data[:5])


def test_a_frame_that_fits_goes_at_once():
    reactor = testing.MemoryReactor()
    link = Narrow(reactor)
    write_now(link, b"tap")
    assert (link.taken, reactor.getWriters()) == (b"tap", [])


def test_later_frames_wait_behind_one_that_did_not_fit():
    reactor = testing.MemoryReactor()
    link = Narrow(reactor)
    write_now(link, b"the first frame,")
    write_now(link, b" the second,")
    link.doWrite()
    write_now(link, b" the third")
    while reactor.getWriters():
        link.doWrite()
    assert link.taken == b"the first frame, the second, the third"


def test_a_broken_link_is_left_for_twisted_to_find():
    reactor = testing.MemoryReactor()
    link = Narrow(reactor)
    link.writeSomeData = lambda _data: error.ConnectionLost()
    write_now(link, b"tap")
    assert reactor.getWriters() == [link]
