/** The time that commands are stamped with. Tests move it on. */
export class Clock {
  constructor(readonly now: () => Date = () => new Date()) {}
}
