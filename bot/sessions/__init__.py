"""Tables as a service: a command goes in, and a refusal or a new revision comes out.

It knows no Telegram and no words. Front ends see a table only through `views`.
"""
