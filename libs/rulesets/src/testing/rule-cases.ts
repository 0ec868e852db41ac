import {
  audit,
  parseFightFile,
  playFile,
  Registry,
  ruleId,
  timelineByRules,
  type AuditReport,
  type Ruleset,
} from '#engine';

interface Case {
  kind: 'legal' | 'breach';
  name: string;
  /** A fight file, without its `ruleset`. */
  fight: object;
  /** Part of the audit report, or a check of it. */
  expected: object | ((report: AuditReport) => void);
  under?: string;
}

/** A fight that keeps the rule: it is accepted, audits clean, and is the same by the rules. */
export function legal(name: string, fight: object, expected: Case['expected']): Case {
  return { kind: 'legal', name, fight, expected };
}

/** A fight that breaks the rule once. `under` is the rule of the finding, when another covers the breach. */
export function breach(name: string, fight: object, expected: Case['expected'] = {}, under?: string): Case {
  return { kind: 'breach', name, fight, expected, under };
}

export function fileOf(ruleset: Ruleset, fight: object) {
  return parseFightFile({ ruleset: ruleset.id, ...fight }, new Registry([ruleset]));
}

export function recorded(ruleset: Ruleset, fight: object) {
  return playFile(fileOf(ruleset, fight)).history;
}

export function audited(ruleset: Ruleset, fight: object) {
  return audit(ruleset, recorded(ruleset, fight));
}

/** Tries each case in all three uses of a rule, and fails for a rule that has no cases. */
export function describeRules(ruleset: Ruleset, cases: Record<string, Case[]>) {
  describe(`the rules of ${ruleset.id}`, () => {
    it('has cases only for its own rules', () => {
      expect(Object.keys(ruleset.rules)).toEqual(expect.arrayContaining(Object.keys(cases)));
    });

    describe.each(Object.entries(ruleset.rules))('%s', (rule, { unbreakable }) => {
      const own = cases[rule] ?? [];
      it('is tested when kept and, if it can be, when broken', () => {
        expect(new Set(own.map(({ kind }) => kind))).toEqual(new Set(unbreakable ? ['legal'] : ['legal', 'breach']));
      });
      for (const each of own) it(each.name, () => checkCase(ruleset, rule, each));
    });
  });
}

export function checkCase(ruleset: Ruleset, rule: string, { kind, fight, expected, under = rule }: Case) {
  const history = recorded(ruleset, fight);
  const report = audit(ruleset, history);
  const { refusal } = playFile(fileOf(ruleset, fight), () => ({ mode: 'enforce' }));

  if (kind === 'legal') {
    expect(report.findings).toEqual([]);
    expect(refusal).toBeUndefined();
    expect(report.byRules).toEqual(report.asPlayed);
  } else {
    expect(report.findings).toMatchObject([{ rule: ruleId(ruleset, under) }]);
    const [finding] = report.findings;
    const { moments } = timelineByRules(ruleset, history);
    const { step } = moments[finding!.action - 1]!;
    if (finding!.rule === 'core.missing-roll') {
      expect(refusal).toBeDefined();
      expect(report.byRules.undeterminedFrom).toBe(finding!.action);
    } else {
      expect(refusal).toMatchObject({ action: finding!.action, rule: finding!.rule });
      // A claim of the wrong number of dice is put right by voiding them.
      if (finding!.value === undefined || step.standing !== 'played') expect(['void', 'moot']).toContain(step.standing);
      else
        expect(step.workings).toContainEqual(
          expect.objectContaining({ name: finding!.value, value: finding!.expected }),
        );
    }
  }
  if (typeof expected === 'function') expected(report);
  else expect(report).toMatchObject(expected);
}
