/* The entry point: reads the arguments and puts the steps among GCC's.  */

#include "plugin/annotate/annotate.h"
#include "plugin/annotate/tag.h"
#include "plugin/assume/assume.h"
#include "plugin/assume/values/steps.h"
#include "plugin/assume/values/streaming.h"
#include "plugin/bisect.h"
#include "plugin/indvars/indvars.h"
#include "plugin/interchange.h"
#include "plugin/nest/emit/slp.h"
#include "plugin/nest/pass.h"
#include "plugin/nest/review/marks.h"
#include "plugin/nest/review/review.h"
#include "plugin/observe/runtime.h"
#include "plugin/observe/slots.h"
#include "plugin/observe/trips.h"
#include "plugin/observe/use.h"
#include "plugin/options.h"
#include "plugin/pass.h"
#include "plugin/slp-faults.h"
#include "plugin/trip-order.h"
#include "plugin/unroll/exposed.h"
#include "plugin/unroll/steps.h"
#include "plugin/version-check.h"
#include "plugin/workarounds.h"
#include "plugin/hoisting.h"
#include "plugin/assume/values/unreachable.h"
#include "plugin/silence.h"

int plugin_is_GPL_compatible;

namespace loopwise
{

namespace
{

class step_pass : public gimple_opt_pass
{
public:
  explicit step_pass (const step &s)
      : gimple_opt_pass ({ GIMPLE_PASS, s.name, OPTGROUP_LOOP, TV_PLUGIN_RUN,
                           PROP_cfg, 0, 0, 0, 0 },
                         g),
        m_step (s)
  {
  }

  bool
  gate (function *fn) final
  {
    /* -fdump-passes asks about a function that has no body.  */
    return !fn->cfg || m_step.gate (fn);
  }

  unsigned
  execute (function *fn) final
  {
    return m_step.execute (fn);
  }

private:
  step m_step;
};

void
add_step (const char *plugin, const step &s)
{
  opt_pass *reference = g->get_passes ()->get_pass_by_name (s.reference);
  register_pass_info info = { new step_pass (s), reference->name,
                              reference->static_pass_number, s.position };
  register_callback (plugin, PLUGIN_PASS_MANAGER_SETUP, nullptr, &info);
}

/* Steps that go before the same pass keep this order.  Those that go after one
   run in reverse.  */
std::vector<step>
pipeline ()
{
  return {
    bind_step,
    observe_trips_step,
    use_record_step,
    skip_step,
    isolate_conditions_step,
    bind_simd_step,
    protect_inlined_facts_step,
    conditions_step,
    assume_step,
    spread_step,
    protect_tags_step,
    conditions_unoptimised_step,
    assume_unoptimised_step,
    restore_tags_step,
    skip_inlined_step,
    unseal_facts_step,
    spread_inlined_step,
    spread_loaded_step,
    note_assumptions_step,
    settle_step,
    revive_step,
    unroll_step,
    pin_step,
    note_conversions_step,
    specialise_step,
    indvars_step,
    repin_step,
    remind_step,
    observe_strides_step,
    screen_step,
    nest_step,
    shield_step,
    lower_alignments_step,
    hide_wide_splits_step,
    bar_jam_step,
    unbar_jam_step,
    choose_peeling_step,
    clear_tags_step,
    gather_tallies_step,
    bar_distribution_step,
    lift_bars_step,
    bar_interchange_step,
    hold_invariants_step,
    free_invariants_step,
    unbar_interchange_step,
    judge_step,
    end_judging_step,
    review_step,
    peel_step,
    open_to_slp_step,
    review_slp_step,
    last_pin_step,
    unpin_step,
    mend_slp_step,
    silence_copies_step,
    release_step,
    hide_counts_step,
    show_counts_step,
    release_rest_step,
    lower_markers_step,
  };
}

}

}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  using namespace loopwise;
  /* The error stops the compilation; returning 1 would only add another.  */
  if (!check_gcc_version (*plugin, *version))
    return 0;
  static plugin_info info = { LOOPWISE_VERSION, options_help };
  register_callback (plugin->base_name, PLUGIN_INFO, nullptr, &info);
  parse_options (*plugin);
  read_record ();
  register_annotations (plugin->base_name);
  register_runtime (plugin->base_name);
  for (const step &s : pipeline ())
    add_step (plugin->base_name, s);
  register_tag_streaming (plugin->base_name);
  return 0;
}
