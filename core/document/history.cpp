#include "core/document/history.h"

namespace wuzi {

void History::push(const Step& step)
{
    forgetUndone();
    const Step* last = toUndo();
    if (step.edit.isContinuous && last && last->edit.isContinuous && last->slot == step.slot &&
        last->edit.afterApply == step.edit.afterApply)
        m_steps.last().edit.apply = step.edit.apply;
    else
        m_steps << step;
    m_done = m_steps.size();
}

} // namespace wuzi
