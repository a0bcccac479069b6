from sweeper.web.worker_side import serve

serve()
