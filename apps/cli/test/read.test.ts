import { expect, test } from 'vitest';
import { workspace } from './gate.ts';

test.each(['<![CDATA[', '<failure message="'])(
  'JUnit cut short after %s is refused in a small heap',
  (mark) => {
    const { gate } = workspace({ 'a.xml': `<testsuite>${mark}${'[a] b\r\n'.repeat(2e6)}` });
    const env = { NODE_OPTIONS: '--max-old-space-size=64' };
    expect(gate(['read', 'a.xml'], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cut short'),
    });
  },
);

test.each([
  'claims check /dev/zero',
  'report /dev/zero',
  `verify --subject sha256:${'1'.repeat(64)} --bundle none.json --roster /dev/zero`,
])('an endless device is refused unread: gate %s', (line) => {
  expect(workspace().gate(line.split(' '), { timeout: 3000 })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('/dev/zero: the file is larger than'),
  });
});
