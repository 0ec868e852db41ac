import { describeRules } from '../testing/rule-cases';
import { sonder } from '.';
import { diceCases } from './testing/dice-cases';
import { turnCases } from './testing/turn-cases';
import { weaponCases } from './testing/weapon-cases';

describeRules(sonder, { ...diceCases, ...turnCases, ...weaponCases });
