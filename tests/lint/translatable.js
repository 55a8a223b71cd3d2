/**
 * A page translator swaps text nodes for its own. React then cannot change or remove such a node, or insert before
 * it, unless the text is the whole content of an element. The linter has no types, so whatever is not plainly
 * markup counts as text.
 */

const MESSAGES = {
  changes: 'A page translator would leave this text stale. Give it an element to itself, as one string.',
  follows: 'React cannot insert before translated text. Give this text an element to itself.',
  leaves: 'React cannot remove translated text. Give this text an element to itself.',
};

/** What an expression may come to. */
function outcomesOf(node) {
  if (node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(outcomesOf);
  if (node.type === 'LogicalExpression')
    return (node.operator === '&&' ? [node.right] : [node.left, node.right]).flatMap(outcomesOf);
  if (node.type === 'ChainExpression' || node.type === 'JSXExpressionContainer')
    return outcomesOf(node.expression);
  return [node];
}

/** The names in a chain such as `a.b().c`. */
function namesOf(node) {
  if (node.callee) return namesOf(node.callee);
  return node.object ? [...namesOf(node.object), node.property.name] : [node.name];
}

const tagOf = (element) => namesOf(element.openingElement.name).at(-1);
const isCapitalised = (name = '') => /^[A-Z]/.test(name);
const isString = (node) => node.type === 'TemplateLiteral' || typeof node.value === 'string';
const isFixedText = (child) => child.type === 'JSXText' || child.expression?.type === 'Literal';
const isBlank = (child) =>
  child.type === 'JSXText' ? /^\s*\n\s*$/.test(child.value) : child.expression?.type === 'JSXEmptyExpression';
const attributeOf = (node, wanted) =>
  node.openingElement?.attributes.find(({ name }) => name?.name === wanted);
const isUntranslated = (node) =>
  Boolean(node) && (attributeOf(node, 'translate')?.value.value === 'no' || isUntranslated(node.parent));
const functionOf = (node) => (node.type.includes('Function') ? node : functionOf(node.parent));

const NAMES = { type: 'array', items: { type: 'string' } };

export default {
  meta: { name: 'translatable' },
  rules: {
    'no-loose-text': {
      meta: {
        messages: MESSAGES,
        // `markup`: values and functions that never give text. `steady`: components that keep one element.
        schema: [{ type: 'object', properties: { markup: NAMES, steady: NAMES } }],
      },
      create(context) {
        const [{ markup, steady }] = context.options;
        const isMarkup = (node) =>
          node.type.startsWith('JSX') ||
          node.raw === 'null' ||
          namesOf(node).some((name) => markup.includes(name));
        const isTag = (node) => node.type === 'JSXElement' && !isCapitalised(tagOf(node));
        const stays = (node) =>
          node.type === 'JSXElement' &&
          !attributeOf(node, 'key') &&
          (isTag(node) || steady.includes(tagOf(node)));

        function faultOf(child, before, parent) {
          if (!isFixedText(child)) return !outcomesOf(child).every(isMarkup) && 'changes';
          if (parent.type === 'JSXFragment' || tagOf(parent) === 'Fragment') return 'leaves';
          // A component may put something of its own before its children.
          return !(before ? isFixedText(before) || stays(before) : isTag(parent)) && 'follows';
        }

        function checkChildren(parent) {
          const children = parent.children.filter((child) => !isBlank(child));
          if ((parent.type === 'JSXElement' && children.length === 1) || isUntranslated(parent)) return;
          children.forEach((node, index) => {
            const messageId = faultOf(node, children[index - 1], parent);
            if (messageId) context.report({ node, messageId });
          });
        }

        function checkReturn(node) {
          if (
            node.argument &&
            isCapitalised(functionOf(node).id?.name) &&
            outcomesOf(node.argument).some(isString)
          )
            context.report({ node, messageId: 'leaves' });
        }

        return { JSXElement: checkChildren, JSXFragment: checkChildren, ReturnStatement: checkReturn };
      },
    },
  },
};
