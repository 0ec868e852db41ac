// Imported for its effect, by the executable alone: a library should leave its host's flags as they are.
import { setFlagsFromString } from 'node:v8';

// When many objects from one line of code are alive at once, as a fight's steps or a batch of events are, V8 makes
// that line's later objects in the old generation. Ours are mostly garbage, and there they slow every collection down.
setFlagsFromString('--no-allocation-site-pretenuring');

// On a machine with memory to spare, V8 lets a heap grow to four times what is alive in it before it collects. One long
// fight or log would then take the service past 1 GB.
setFlagsFromString('--heap-growing-percent=30');
