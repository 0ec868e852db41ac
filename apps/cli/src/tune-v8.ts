// Imported for its effect, by the executable alone: a library should leave its host's flags as they are.
import { setFlagsFromString } from 'node:v8';

// When many objects from one line of code are alive at once, as a fight's steps or a batch of events are, V8 makes
// that line's later objects in the old generation. Ours are mostly garbage, and there they slow every collection down.
setFlagsFromString('--no-allocation-site-pretenuring');
