"""A stand-in for localStorage."""

import math

from sweeper.player.store import StorageError


class MemoryStorage(dict):
    full = False  # Refuses every write.
    quota = math.inf
    traffic = 0  # Characters read and written.

    def get(self, key):
        text = super().get(key)
        self.traffic += len(text or "")
        return text

    def put(self, key, text):
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        if self.full or (self.quota < math.inf and self.characters + growth > self.quota):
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
