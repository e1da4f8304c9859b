#include "testsuite/core/nest-builder.h"
#include "testsuite/core/nest-model.h"
#include "testsuite/test.h"

/* The place at which the next node goes.  */
static struct
{
  program *p;
  int loop, ended, branch;
  lw_niter niter; /* For the next loop.  */
  bool signed_wraps, has_pointer;
} here;

static bool
follows_nothing (const void *compiler, int leaf, int access)
{
  (void) compiler;
  (void) leaf;
  (void) access;
  return false;
}

static bool
never_overreads (int64_t step)
{
  (void) step;
  return false;
}

void
start_program (program *p, machine target)
{
  p->nest = (lw_nest){ .node = p->node,
                       .follows = follows_nothing,
                       .overreads = never_overreads,
                       .divide_width = target.guard_width,
                       .vector_bytes = target.vector_bytes,
                       .access = p->access,
                       .conflict = p->conflict,
                       .address_width = target.address_width,
                       .guard_width = target.guard_width,
                       .pointers_never_wrap = target.pointers_never_wrap };
  p->variables = 0;
  here.p = p;
  here.loop = here.branch = LW_NONE;
  here.niter.divisor = 0;
  here.signed_wraps = here.has_pointer = false;
}

/* Any store may meet any access, as if all were of characters.  */
const program *
finish_program (void)
{
  const lw_nest *nest = &here.p->nest;
  for (int a = 0; a < nest->accesses; a++)
    for (int b = 0; b < nest->accesses; b++)
      here.p->conflict[a * nest->accesses + b]
          = (lw_is_store (nest, a) || lw_is_store (nest, b))
            && lw_access_node (nest, a)->loop != LW_NONE
            && lw_access_node (nest, b)->loop != LW_NONE;
  return here.p;
}

static lw_node *
node (int n)
{
  return &here.p->node[n];
}

static int
add (lw_operation operation, lw_scalar type, int a, int b)
{
  int n = here.p->nest.nodes++, certain_from = LW_UNCERTAIN;
  CHECK (n < MAX_NODES);
  lw_loop *loops = here.p->nest.loop;
  for (int loop = here.loop;
       here.branch == LW_NONE && loop != LW_NONE && !loops[loop].exits;
       loop = loops[loop].parent)
    certain_from = loop;
  if (here.loop == LW_NONE)
    certain_from = 0;
  else
    loops[here.loop].size += operation > LW_INPUT && operation != LW_PARTS;
  *node (n) = (lw_node){ .operation = operation,
                         .type = type,
                         .loop = here.loop,
                         .operands = (a != LW_NONE) + (b != LW_NONE),
                         .operand = { a, b },
                         .access = LW_NONE,
                         .range = lw_scalar_range (type),
                         .certain_from = certain_from,
                         .always = here.branch == LW_NONE,
                         .has_vague_origin = true,
                         .bytes = type.width ? size_of (type) : 0 };
  here.p->condition[n] = here.branch;
  return n;
}

static int
add_statement (lw_operation operation, int a, int b)
{
  return add (operation, unsigned_type (0), a, b);
}

static int
add_outside (lw_operation operation, lw_scalar type)
{
  int n = add (operation, type, LW_NONE, LW_NONE);
  node (n)->loop = here.p->condition[n] = LW_NONE;
  node (n)->certain_from = 0;
  node (n)->always = true;
  return n;
}

static void
add_variable (variable v)
{
  CHECK (here.p->variables < MAX_VARIABLES);
  here.p->variable[here.p->variables++] = v;
}

lw_scalar
type_of (int n)
{
  return node (n)->type;
}

lw_scalar
size_type (void)
{
  return unsigned_type (here.p->nest.address_width);
}

lw_scalar
pointer_type (void)
{
  return (lw_scalar){ size_type ().width, false, true };
}

int
literal (lw_scalar type, int64_t value)
{
  int n = add_outside (LW_LITERAL, type);
  node (n)->constant = wrap (value, type);
  return n;
}

int
input_within (lw_scalar type, int64_t low, int64_t high)
{
  int n = add_outside (LW_INPUT, type);
  node (n)->range = (lw_interval){ low, high };
  add_variable ((variable){ n, false, type, node (n)->range });
  return n;
}

int
input (lw_scalar type)
{
  lw_interval range = lw_scalar_range (type);
  return input_within (type, range.low, range.high);
}

int
input_tried_within (lw_scalar type, int64_t low, int64_t high)
{
  int n = input_within (type, low, high);
  node (n)->range = lw_scalar_range (type);
  return n;
}

int
pointer (void)
{
  int n = input (pointer_type ());
  int64_t quarter = (node (n)->range.high + 1) / 4;
  lw_interval *tried = &here.p->variable[here.p->variables - 1].range;
  bool wraps = !here.p->nest.pointers_never_wrap;
  if (!wraps)
    *tried = (lw_interval){ quarter, 3 * quarter - 1 };
  if (!here.has_pointer)
    tried->low = tried->high = (wraps ? 4 : 2) * quarter - 3;
  here.has_pointer = true;
  return n;
}

void
field (int address, lw_scalar type, lw_interval range)
{
  add_variable ((variable){ address, true, type, range });
}

void
let_signed_wrap (bool wraps)
{
  here.signed_wraps = wraps;
}

static int
arithmetic (lw_operation operation, int a, int b)
{
  int n = add (operation, type_of (a), a, b);
  node (n)->no_wrap = type_of (a).is_signed && !here.signed_wraps;
  node (n)->reduction = operation == LW_PRODUCT ? LW_PRODUCT : LW_SUM;
  return n;
}

int
sum (int a, int b)
{
  return arithmetic (LW_SUM, a, b);
}

int
minus (int a, int b)
{
  return arithmetic (LW_MINUS, a, b);
}

int
product (int a, int b)
{
  return arithmetic (LW_PRODUCT, a, b);
}

int
plus_constant (int a, int64_t amount)
{
  return sum (a, literal (type_of (a).is_pointer ? size_type () : type_of (a),
                          amount));
}

int
ordered_sum (int a, int b)
{
  int n = scramble (a, b);
  node (n)->reduction = LW_SUM;
  node (n)->in_order = true;
  return n;
}

int
convert (lw_scalar type, int n)
{
  return add (LW_CONVERT, type, n, LW_NONE);
}

int
scramble (int a, int b)
{
  return add (LW_FUNCTION, type_of (a), a, b);
}

int
function (lw_function kind, int a, int b)
{
  int n = scramble (a, b);
  int64_t constant
      = node (b)->operation == LW_LITERAL ? node (b)->constant : 0;
  node (n)->function = kind;
  node (n)->may_trap = kind == LW_REMAINDER && constant <= 0;
  if (kind == LW_MASK && constant > 0)
    node (n)->range = (lw_interval){ 0, constant };
  if (kind == LW_REMAINDER && constant > 0)
    node (n)->range = (lw_interval){ type_of (a).is_signed ? 1 - constant : 0,
                                     constant - 1 };
  return n;
}

int
truth (lw_function kind, int a, lw_comparison comparison, int b, bool answer)
{
  int n = add (LW_FUNCTION, unsigned_type (1), a, b);
  node (n)->function = kind;
  node (n)->comparison = comparison;
  node (n)->constant = answer;
  node (n)->bytes = 0;
  return n;
}

int
select_by (int truth, int if_true, int if_false)
{
  int n = add (LW_FUNCTION, type_of (if_true), truth, if_true);
  node (n)->function = LW_SELECT;
  node (n)->operand[node (n)->operands++] = if_false;
  node (n)->may_ignore_operand = true;
  return n;
}

int
difference (int a, int b)
{
  int n = add (LW_FUNCTION, signed_type (size_type ().width), a, b);
  node (n)->function = LW_DIFFERENCE;
  node (n)->no_wrap = true;
  return n;
}

int
element (int base, int index, lw_scalar type)
{
  int wide = convert (size_type (), index);
  return sum (base, product (wide, literal (size_type (), size_of (type))));
}

static int
add_access (lw_operation operation, int address, lw_scalar type)
{
  int parts = add_statement (LW_PARTS, address, LW_NONE);
  int n = add (operation, type, address, parts);
  int a = node (n)->access = here.p->nest.accesses++;
  CHECK (a < MAX_ACCESSES);
  here.p->access[a] = (lw_access){
    .node = n,
    .size = size_of (type),
    .kind = 4 * type.width + 2 * type.is_signed + type.is_pointer,
  };
  return n;
}

int
load (int address, lw_scalar type)
{
  return add_access (LW_LOAD, address, type);
}

int
store (int address, int value)
{
  int n = add_access (LW_STORE, address, type_of (value));
  node (n)->operand[node (n)->operands++] = value;
  return n;
}

static int
add_comparison (lw_operation operation, int a, lw_comparison comparison, int b)
{
  int n = add_statement (operation, a, b);
  node (n)->comparison = comparison;
  return n;
}

int
only_if (int a, lw_comparison comparison, int b)
{
  int n = add_comparison (here.loop == LW_NONE ? LW_GIVEN : LW_ENTRY_TEST, a,
                          comparison, b);
  node (n)->skips_loop = here.branch == LW_NONE;
  return n;
}

int
begin_if (int a, int b)
{
  return here.branch = add_comparison (LW_BRANCH, a, LW_LESS, b);
}

void
end_if (void)
{
  here.branch = LW_NONE;
}

int
merge (int branch, int taken, int not_taken)
{
  int n = add (LW_MERGE, type_of (taken), taken, not_taken);

  node (n)->chooser = branch;
  return n;
}

static int
add_to_niter (lw_operation operation, lw_scalar type, int a, int b)
{
  int n = add (operation, type, a, b);
  node (n)->in_niter = true;
  return n;
}

void
foretell_count (int first, lw_comparison comparison, int bound, int step)
{
  lw_scalar own = type_of (first), type = unsigned_type (own.width);
  int to = add_to_niter (LW_CONVERT, type, bound, LW_NONE);
  int from = add_to_niter (LW_CONVERT, type, first, LW_NONE);
  int gap = add_to_niter (LW_MINUS, type, to, from);
  here.niter = (lw_niter){ .dividend = add_to_niter (LW_MINUS, type, gap,
                                                     literal (type, 1)),
                           .divisor = step };
  if (comparison == LW_DIFFERENT)
    return;
  here.niter.premise[here.niter.premises++]
      = (lw_premise){ LW_LESS, first, bound };
  if (step > 1)
    here.niter.premise[here.niter.premises++] = (lw_premise){
      LW_AT_MOST, bound, literal (own, lw_scalar_range (own).high - (step - 1))
    };
}

void
begin_loop (void)
{
  lw_nest *nest = &here.p->nest;
  int id = nest->loops++;
  nest->loop[id] = (lw_loop){ .parent = here.loop, .niter = here.niter };
  here.niter.divisor = 0;
  for (int outer = id; outer != LW_NONE; outer = nest->loop[outer].parent)
    nest->loop[outer].last = id;
  here.loop = id;
  here.p->begin[id] = add_statement (LW_BEGIN, LW_NONE, LW_NONE);
}

int
header (int first)
{
  return add (LW_HEADER, type_of (first), first, first);
}

void
set_next (int header, int next)
{
  node (header)->operand[1] = next;
}

void
stay_if (int a, lw_comparison comparison, int b)
{
  int n = add_comparison (LW_EXIT_TEST, a, comparison, b);
  lw_loop *loop = &here.p->nest.loop[here.loop];
  loop->exit[loop->exits++] = n;
}

/* Whether only an entry test lies between the exit and N.  */
static bool
ends_iteration (int n)
{
  if (node (n)->operation == LW_ENTRY_TEST)
    while (node (n)->operation == LW_ENTRY_TEST || lw_is_pure (node (n))
           || node (n)->operation == LW_LOAD)
      n--;
  return node (n)->operation == LW_EXIT_TEST && node (n)->loop == here.loop;
}

void
end_loop (void)
{
  int n = here.p->end[here.loop] = add_statement (LW_END, LW_NONE, LW_NONE);
  lw_loop *loop = &here.p->nest.loop[here.loop];
  loop->exits_at_latch = loop->exits == 1 && ends_iteration (n - 1);
  loop->niter.exit
      = loop->niter.divisor ? loop->exit[loop->exits - 1] : LW_NONE;
  here.ended = here.loop;
  here.loop = loop->parent;
}

void
end_open_loop (void)
{
  lw_loop *loop = &here.p->nest.loop[here.loop];
  loop->open_ended = true;
  loop->exit[loop->exits++] = add_statement (LW_EXIT_TEST, LW_NONE, LW_NONE);
  end_loop ();
}

int
leave (int n)
{
  n = add (LW_LEAVE, type_of (n), n, LW_NONE);
  node (n)->left = here.ended;
  return n;
}

void
result (int n)
{
  add_statement (LW_RESULT, n, LW_NONE);
}
