from sweeper.web.app import start

start()
