"""What a hosted site serves: `uvicorn handfoot.asgi:application`."""

from handfoot import wsgi
from handfoot.serving.gateway import Gateway

application = Gateway(wsgi.application)
