/* The -fplugin-arg-loopwise-* arguments.  */

#ifndef LOOPWISE_OPTIONS_H
#define LOOPWISE_OPTIONS_H

#include "plugin/gcc.h"

namespace loopwise
{

enum feature : unsigned
{
  ASSUME = 1,
  INDVARS = 2,
  WIDEN = 4,
  ALIAS = 8,
  FLATTEN = 16,
  VENDOR = 32,
  BOUNDS = 64,
  SPLIT = 128,
  UNROLL = 256,
  SPECIALISE = 512,
  LANES = 1024,
  PLAIN = 2048,
  OUTER = 4096,
  BORDERS = 8192,
  MODES = 16384,
  PERIODS = 32768
};

enum trusted : unsigned
{
  TRUST_UNROLL = 1,
  TRUST_INTEL = 2,
  TRUST_XTENSA = 4,
  TRUST_ADI = 8,
  TRUST_TACLE = 16
};

enum check_mode : unsigned
{
  CHECK_OFF,
  CHECK_ABORT,
  CHECK_TRAP,
  CHECK_WARN
};

/* A file and a line, or with line 0 a function.  */
struct skipped
{
  std::string name;
  unsigned line;
};

struct settings
{
  unsigned disabled = 0; /* Of enum feature.  */
  unsigned trust = 0;    /* Of enum trusted.  */
  check_mode check = CHECK_OFF;
  unsigned exit_depth = 32;
  unsigned flatten_cost = 2;
  unsigned growth = 500;
  const char *guard_counter = nullptr; /* For tests: see count_outcome.  */
  bool cost_model = true; /* Off, every legal transformation is made.  */
  bool observe = false;
  const char *record = nullptr; /* What 'use' names.  */
  std::vector<skipped> skip;
  unsigned limit = UINT_MAX;

  bool
  enabled (feature f) const
  {
    return !(disabled & f);
  }
};

extern settings options;

/* Fills OPTIONS from PLUGIN's arguments, with an error for each bad one.  */
void parse_options (const plugin_name_args &plugin);

/* One line for each argument.  */
extern const char options_help[];

}

#endif
