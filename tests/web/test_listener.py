"""Frames skip Twisted's buffer when they can, and must stay whole and in order when they cannot."""

from twisted.internet import abstract, error, testing

from partygames.hosting.listener import DirectWriter


class Narrow(abstract.FileDescriptor):
    """A link that takes five bytes at a time."""

    connected, taken = True, b""

    def writeSomeData(self, data):
        self.taken += bytes(data[:5])
        return len(data[:5])


def test_a_frame_that_fits_goes_at_once():
    reactor = testing.MemoryReactor()
    link = Narrow(reactor)
    writer = DirectWriter(link)
    writer.write(b"tap")
    assert (link.taken, reactor.getWriters()) == (b"tap", [])


def test_later_frames_wait_behind_one_that_did_not_fit():
    reactor = testing.MemoryReactor()
    link = Narrow(reactor)
    writer = DirectWriter(link)
    writer.write(b"the first frame,")
    writer.write(b" the second,")
    link.doWrite()
    writer.write(b" the third")
    while reactor.getWriters():
        link.doWrite()
    assert link.taken == b"the first frame, the second, the third"


def test_a_broken_link_is_left_for_twisted_to_find():
    reactor = testing.MemoryReactor()
    link = Narrow(reactor)
    writer = DirectWriter(link)
    link.writeSomeData = lambda _data: error.ConnectionLost()
    writer.write(b"tap")
    assert reactor.getWriters() == [link]
