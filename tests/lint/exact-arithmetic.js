/** The linter can forbid `Math.pow`, but has no rule for the operator that does the same. */
export default {
  meta: { name: 'exact-arithmetic' },
  rules: {
    'no-powers': {
      create(context) {
        function check(node) {
          if (node.operator.startsWith('**'))
            context.report({ node, message: 'Browsers round powers differently. Multiply instead.' });
        }
        return { BinaryExpression: check, AssignmentExpression: check };
      },
    },
  },
};
