#include "plugin/options.h"

namespace loopwise
{

settings options;

const char options_help[]
    = "-fplugin-arg-loopwise-ARGUMENT, where ARGUMENT is one of:\n"
      "  disable=LIST     any of assume, indvars, widen, alias, bounds,\n"
      "                   flatten, split, unroll, specialise, lanes, plain,\n"
      "                   outer, borders, modes, periods, vendor, all\n"
      "  trust=LIST       any of unroll, intel, xtensa, adi, tacle\n"
      "  check[=MODE]     test promises at run time; abort (default), trap "
      "or warn\n"
      "  exit-depth=N     blocks past a loop in which counters are "
      "simplified\n"
      "  flatten-cost=N   outer-loop instructions that flattening may "
      "repeat\n"
      "  growth=N         instructions that copies may add to a function; "
      "0 = proofs only\n"
      "  observe          make the program record what its loops do\n"
      "  use=FILE         take such a record as hints\n"
      "  skip=LIST        leave alone the loops at FILE:LINE, or in FUNCTION\n"
      "  limit=N          make only the first N changes in each file\n"
      "  cost-model=off   make every legal transformation, for testing\n"
      "  help             list these\n";

namespace
{

struct word
{
  const char *text;
  unsigned value;
};

using words = std::initializer_list<word>;

/* The value of TEXT among KNOWN, or 0 after an error about a bad WHAT.  */
unsigned
look_up (const std::string &text, words known, const std::string &what)
{
  auto_vec<const char *> candidates;
  std::string all;
  for (const word &w : known)
    {
      if (text == w.text)
        return w.value;
      candidates.safe_push (w.text);
      all += std::string (all.empty () ? "" : ", ") + w.text;
    }
  if (const char *hint = find_closest_string (text.c_str (), &candidates))
    error_at (UNKNOWN_LOCATION, "loopwise: unknown %s %qs; did you mean %qs?",
              what.c_str (), text.c_str (), hint);
  else
    error_at (UNKNOWN_LOCATION, "loopwise: unknown %s %qs; choose from %s",
              what.c_str (), text.c_str (), all.c_str ());
  return 0;
}

unsigned
one_of (const plugin_argument &arg, const std::string &text, words known)
{
  return look_up (text, known, std::string (arg.key) + " value");
}

std::vector<std::string>
items_of (const plugin_argument &arg)
{
  std::string list = arg.value ? arg.value : "";
  std::vector<std::string> items;
  for (size_t from = 0; from <= list.size ();)
    {
      size_t to = std::min (list.find (',', from), list.size ());
      items.push_back (list.substr (from, to - from));
      from = to + 1;
    }
  return items;
}

unsigned
any_of (const plugin_argument &arg, words known)
{
  unsigned set = 0;
  for (const std::string &item : items_of (arg))
    set |= one_of (arg, item, known);
  return set;
}

/* A place may have a column, as in a remark.  The name of a function has no
   single colon, no slash and no dot.  */
void
add_skip (const std::string &item)
{
  size_t colon = item.find (':');
  bool is_place = colon != std::string::npos && item[colon + 1] != ':';
  bool is_file = item.find_first_of ("./") != std::string::npos;
  char *end = nullptr;
  unsigned long line = is_place && ISDIGIT (item[colon + 1])
                           ? strtoul (&item[colon + 1], &end, 10)
                           : 0;
  if (is_place ? colon == 0 || line == 0 || line > INT_MAX
                     || end[*end == ':' ? strspn (end, ":0123456789") : 0]
               : item.empty () || is_file)
    error_at (UNKNOWN_LOCATION,
              "loopwise: %<skip%> needs FILE:LINE or the name of a function, "
              "not %qs",
              item.c_str ());
  else
    options.skip.push_back (
        { is_place ? item.substr (0, colon) : item, unsigned (line) });
}

unsigned
number (const plugin_argument &arg)
{
  int failed = 0;
  HOST_WIDE_INT n
      = arg.value && *arg.value ? integral_argument (arg.value, &failed) : -1;
  if (!failed && n >= 0 && n <= INT_MAX)
    return n;
  error_at (UNKNOWN_LOCATION, "loopwise: %qs needs a number from 0 to %d",
            arg.key, INT_MAX);
  return 0;
}

void
parse_option (const plugin_argument &arg)
{
  enum
  {
    DISABLE = 1,
    TRUST,
    CHECK,
    EXIT_DEPTH,
    FLATTEN_COST,
    GROWTH,
    COST_MODEL,
    COUNT_GUARDS,
    OBSERVE,
    USE,
    SKIP,
    LIMIT,
    HELP
  };
  switch (look_up (arg.key,
                   { { "disable", DISABLE },
                     { "trust", TRUST },
                     { "check", CHECK },
                     { "exit-depth", EXIT_DEPTH },
                     { "flatten-cost", FLATTEN_COST },
                     { "growth", GROWTH },
                     { "cost-model", COST_MODEL },
                     { "count-guards", COUNT_GUARDS },
                     { "observe", OBSERVE },
                     { "use", USE },
                     { "skip", SKIP },
                     { "limit", LIMIT },
                     { "help", HELP } },
                   "argument"))
    {
    case DISABLE:
      options.disabled |= any_of (arg, { { "assume", ASSUME },
                                         { "indvars", INDVARS },
                                         { "widen", WIDEN },
                                         { "alias", ALIAS },
                                         { "bounds", BOUNDS },
                                         { "flatten", FLATTEN },
                                         { "split", SPLIT },
                                         { "unroll", UNROLL },
                                         { "specialise", SPECIALISE },
                                         { "lanes", LANES },
                                         { "plain", PLAIN },
                                         { "outer", OUTER },
                                         { "borders", BORDERS },
                                         { "modes", MODES },
                                         { "periods", PERIODS },
                                         { "vendor", VENDOR },
                                         { "all", ~0u } });
      break;
    case TRUST:
      options.trust |= any_of (arg, { { "unroll", TRUST_UNROLL },
                                      { "intel", TRUST_INTEL },
                                      { "xtensa", TRUST_XTENSA },
                                      { "adi", TRUST_ADI },
                                      { "tacle", TRUST_TACLE } });
      break;
    case CHECK:
      options.check = check_mode (one_of (arg, arg.value ? arg.value : "abort",
                                          { { "abort", CHECK_ABORT },
                                            { "trap", CHECK_TRAP },
                                            { "warn", CHECK_WARN } }));
      break;
    case EXIT_DEPTH:
      options.exit_depth = number (arg);
      break;
    case FLATTEN_COST:
      options.flatten_cost = number (arg);
      break;
    case GROWTH:
      options.growth = number (arg);
      break;
    case COST_MODEL:
      options.cost_model = one_of (arg, arg.value ? arg.value : "",
                                   { { "on", 1 }, { "off", 2 } })
                           != 2;
      break;
    case COUNT_GUARDS:
      options.guard_counter = arg.value;
      if (!arg.value || !*arg.value)
        error_at (UNKNOWN_LOCATION, "loopwise: %qs needs the name of an array",
                  arg.key);
      break;
    case OBSERVE:
      options.observe = true;
      if (arg.value)
        error_at (UNKNOWN_LOCATION,
                  "loopwise: %qs takes no value; set %<LOOPWISE_OBSERVED%> "
                  "when the program runs",
                  arg.key);
      break;
    case USE:
      options.record = arg.value && *arg.value ? arg.value : nullptr;
      if (!options.record)
        error_at (UNKNOWN_LOCATION, "loopwise: %qs needs the name of a record",
                  arg.key);
      break;
    case SKIP:
      for (const std::string &item : items_of (arg))
        add_skip (item);
      break;
    case LIMIT:
      options.limit = number (arg);
      break;
    case HELP:
      fputs (options_help, stdout);
      break;
    }
}

}

void
parse_options (const plugin_name_args &plugin)
{
  for (int i = 0; i < plugin.argc; i++)
    parse_option (plugin.argv[i]);
}

}
