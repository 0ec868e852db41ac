import './without-eval';
import { type Verification, verifyBundle, type VerifyOptions } from '#encounters';
import { InputError } from '#engine';
import { registry } from '#rulesets';

export interface Check extends Omit<VerifyOptions, 'registry'> {
  readonly bundle: Blob;
}

export type Checked = { readonly verification: Verification } | { readonly refusal: string };

async function check({ bundle, ...options }: Check): Promise<Checked> {
  try {
    return { verification: verifyBundle(JSON.parse(await bundle.text()), { registry, ...options }) };
  } catch (error) {
    if (error instanceof SyntaxError)
      return { refusal: 'This is not an evidence bundle: it is not JSON, or its download was cut short.' };
    return { refusal: error instanceof InputError ? error.message : `It could not be checked: ${String(error)}` };
  }
}

addEventListener(
  'message',
  ({ data }: MessageEvent<Check>) => void check(data).then((checked) => postMessage(checked)),
);
