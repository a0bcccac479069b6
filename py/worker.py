import gc

from sweeper.web.worker_side import serve

gc.enable()  # The build has it off during start-up.
serve()
