# For a `run` step, as linger.cjs is for an action.
if [ -t 1 ]; then trap '[ $? = 0 ] || sleep 0.5' EXIT; fi
