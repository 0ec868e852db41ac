@rem `npm start` uses the shell's exec, so that signals reach the service. Windows has none, and finds this instead.
@%*
