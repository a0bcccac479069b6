import gc

from sweeper.web.app import start

start()
gc.enable()  # The build has it off during start-up.
