#include "testsuite/core/nest-original.h"
#include "testsuite/core/nest-model.h"

static int64_t
byte_at (const program *p, int64_t address)
{
  return wrap (address, unsigned_type (p->nest.address_width));
}

int64_t
read_memory (const program *p, const unsigned char *memory, int64_t address,
             lw_scalar type)
{
  uint64_t bits = 0;
  for (int i = 0; i < size_of (type); i++)
    bits |= (uint64_t) memory[byte_at (p, address + i)] << 4 * i;
  return wrap (bits, type);
}

void
write_memory (const program *p, unsigned char *memory, int64_t address,
              lw_scalar type, int64_t value)
{
  for (int i = 0; i < size_of (type); i++)
    memory[byte_at (p, address + i)] = (uint64_t) value >> 4 * i & 15;
}

static int64_t
apply_function (const program *p, const lw_node *node, const int64_t *operands)
{
  int64_t a = operands[0], b = operands[1];
  switch (node->function)
    {
    case LW_DIFFERENCE:
      return a - b;
    case LW_SELECT:
      return a ? b : operands[2];
    case LW_MINIMUM:
      return a < b ? a : b;
    case LW_MAXIMUM:
      return a > b ? a : b;
    case LW_MAGNITUDE:
      return a < 0 ? -a : a;
    case LW_TRUTH:
    case LW_EITHER_WAY:
      return compare (node->comparison, p->node[node->operand[0]].type, a, b)
             == node->constant;
    case LW_REMAINDER:
      return b ? a % b : 0;
    case LW_MASK:
      return a & b;
    default:
      return (5 * a + 1) ^ b ^ (b >> 1);
    }
}

static int64_t
unwrapped (const program *p, const lw_node *node, const int64_t *operands)
{
  int64_t a = operands[0], b = operands[1];
  switch (node->operation)
    {
    case LW_LITERAL:
      return node->constant;
    case LW_SUM:
      return a + b;
    case LW_MINUS:
      return a - b;
    case LW_PRODUCT:
      return a * b;
    case LW_FUNCTION:
      return apply_function (p, node, operands);
    default:
      return a;
    }
}

int64_t
operate (const program *p, int n, const int64_t *operands)
{
  const lw_node *node = &p->node[n];

  /* The exit of an open-ended loop has no operands, and is never taken.  */
  if (node->operation >= LW_BRANCH && node->operation <= LW_GIVEN)
    return !node->operands
           || compare (node->comparison, p->node[node->operand[0]].type,
                       operands[0], operands[1]);
  return node->type.width ? wrap (unwrapped (p, node, operands), node->type)
                          : operands[0];
}

bool
traps (const program *p, int n, const int64_t *operands)
{
  const lw_node *node = &p->node[n];
  return node->function == LW_REMAINDER
         && (operands[1] == 0
             || (operands[1] == -1
                 && operands[0] == lw_scalar_range (node->type).low));
}

/* Where pointers never wrap, all are taken to point into one object, which is
   as large as an object can be and straddles the middle of the memory.  */
static bool
is_in_object (const program *p, int64_t address, int size)
{
  int64_t quarter = INT64_C (1) << (p->nest.address_width - 2);
  return !p->nest.pointers_never_wrap
         || (address >= quarter && address + size < 3 * quarter);
}

/* Runs N, and returns whether that is defined.  */
static bool
execute (const program *p, int n, state *s, int trip)
{
  const lw_node *node = &p->node[n];
  int64_t operands[LW_MAX_OPERANDS] = { 0 };
  for (int i = 0; i < node->operands; i++)
    operands[i] = s->value[node->operand[i]];
  int64_t a = operands[0], b = operands[1];
  int64_t *value = &s->value[n];
  switch (node->operation)
    {
    case LW_INPUT:
      break;
    case LW_HEADER:
      *value = trip ? *value : a;
      break;
    case LW_MERGE:
      *value = s->value[node->chooser] ? a : b;
      break;
    case LW_LOAD:
      *value = read_memory (p, s->memory, a, node->type);
      break;
    case LW_STORE:
      *value = s->value[node->operand[LW_STORED_OPERAND]];
      write_memory (p, s->memory, a, node->type, *value);
      break;
    default:
      *value = operate (p, n, operands);
    }
  return (!node->no_wrap || *value == unwrapped (p, node, operands))
         && !traps (p, n, operands)
         && (!node->type.is_pointer || is_in_object (p, *value, 0))
         && (!lw_is_access (node)
             || is_in_object (p, a, size_of (node->type)));
}

bool
enter_nest (const program *p, const int64_t *chosen, state *start)
{
  for (int i = 0; i < MEMORY; i++)
    start->memory[i] = (i * 7 + i / 5) & 15;

  /* The builder adds a field after its address, and ahead of its loads.  */
  for (int n = 0; n < p->end[0]; n++)
    {
      if (p->node[n].loop != LW_NONE)
        continue;
      for (int v = 0; v < p->variables; v++)
        if (p->variable[v].node == n && !p->variable[v].field)
          start->value[n] = chosen[v];
      if (!execute (p, n, start, 0)
          || (p->node[n].operation == LW_GIVEN && !start->value[n]))
        return false;
      for (int v = 0; v < p->variables; v++)
        if (p->variable[v].node == n && p->variable[v].field)
          write_memory (p, start->memory, start->value[n], p->variable[v].type,
                        chosen[v]);
    }
  return true;
}

/* All headers of a loop take their next values at once.  */
static void
take_latch (const program *p, int loop, state *s)
{
  int64_t next[MAX_NODES];
  int first = p->begin[loop] + 1, n = first;
  for (; p->node[n].operation == LW_HEADER; n++)
    next[n] = s->value[p->node[n].operand[1]];
  while (n-- > first)
    s->value[n] = next[n];
}

static ending
run_nodes (const program *p, int most, int trips, trace *t)
{
  event now = { 0 };
  state *s = &t->last;
  for (int n = p->begin[0]; n < p->nest.nodes; n++)
    {
      const lw_node *node = &p->node[n];
      int loop = node->loop;
      if ((loop == LW_NONE && !follows_nest (p, n))
          || (p->condition[n] != LW_NONE && !s->value[p->condition[n]]))
        continue;
      if (t->events == most)
        return CUT_SHORT;
      bool defined = execute (p, n, s, loop == LW_NONE ? 0 : now.trip[loop]);
      now.node = n;
      now.value = s->value[n];
      now.address = lw_is_access (node) ? s->value[node->operand[0]] : 0;
      t->event[t->events++] = now;

      if (!defined)
        return UNDEFINED;
      if (node->operation == LW_ENTRY_TEST && !now.value)
        return TURNED_AWAY;
      if (node->operation == LW_EXIT_TEST && !now.value)
        {
          now.trip[loop] = 0;
          n = p->end[loop];
        }
      if (node->operation == LW_END)
        {
          take_latch (p, loop, s);
          if (++now.trip[loop] == trips && loop == 0)
            return PAUSED;
          n = p->begin[loop];
        }
    }
  return FINISHED;
}

void
run_original (const program *p, const state *start, int most, trace *t)
{
  t->last = *start;
  t->events = 0;
  t->ending = run_nodes (p, most, 0, t);
}

void
run_first_trips (const program *p, const state *start, int trips, trace *t)
{
  t->last = *start;
  t->events = 0;
  t->ending = run_nodes (p, MAX_EVENTS, trips, t);
}
