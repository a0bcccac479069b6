"""A stand-in for localStorage."""

from sweeper.player.store import StorageError


class MemoryStorage(dict):
    full = False
    traffic = 0  # Characters read and written.

    def get(self, key):
        text = super().get(key)
        self.traffic += len(text or "")
        return text

    def put(self, key, text):
        if self.full:
            raise StorageError
        self.traffic += len(text)
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        self.traffic += sum(map(len, self))
        return list(self)

    @property
    def characters(self):
        return sum(len(key) + len(text) for key, text in self.items())
