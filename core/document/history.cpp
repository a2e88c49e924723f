#include "core/document/history.h"

namespace wuzi {

void History::forgetUndoneIn(int slot)
{
    for (qsizetype index = m_done; index < m_steps.size(); ++index) {
        if (m_steps.at(index).slot == slot)
            m_steps.resize(index);
    }
}

void History::push(const Step& step)
{
    forgetUndone();
    const Step* last = toUndo();
    if (step.edit.isContinuous && last && last->edit.isContinuous && last->slot == step.slot &&
        last->edit.writtenNodes == step.edit.writtenNodes)
        m_steps.last().edit.apply = step.edit.apply;
    else
        m_steps << step;
    m_done = m_steps.size();
}

} // namespace wuzi
