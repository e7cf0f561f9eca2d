import { quote } from '@gate/canon';
import { BUILT_IN, type Kind, type Statement } from '../text/tree.ts';
import { describeDeed, type Relation, undefinedAmong } from './relation.ts';
import { routesTo } from './routes.ts';

/** Nothing in the text takes a thing, or without `what` anything, to a party. */
export function absence(to: string, what: string | undefined): Relation {
  return {
    objection(agreement) {
      const named = what === undefined || what === BUILT_IN.remainder ? [to] : [to, what];
      const stranger = undefinedAmong(agreement, named);
      if (stranger) return stranger;
      const [route] = routesTo(to, what === undefined ? undefined : [what], agreement);
      if (!route) return undefined;
      const carried = what && what !== route.object ? `, which can carry ${quote(what)}` : '';
      return `${describeDeed(route)}${route.to ? '' : ' without saying to whom'}${carried}`;
    },

    *twins({ kinds, statements }) {
      const first = (...wanted: Kind[]): string | undefined =>
        [...kinds].find(([name, kind]) => name !== to && wanted.includes(kind))?.[0];
      const actor = first('person');
      const object = what ?? first('amount') ?? first('text', 'data');
      if (actor === undefined || object === undefined) return;
      const verb = object === BUILT_IN.remainder || kinds.get(object) === 'amount' ? 'pay' : 'send';
      let name = 'Mutation Probe';
      for (let count = 2; kinds.has(name); count++) name = `Mutation Probe ${count}`;
      const route: Statement[] = [
        { is: 'clause', name },
        {
          is: 'sentence',
          actors: [actor],
          modal: 'may',
          actions: [{ verb, object, to }],
          joins: [],
        },
      ];
      const change = `let the ${actor} ${verb} ${quote(object)} to the ${to}`;
      yield { change, statements: [...statements, ...route] };
    },
  };
}
