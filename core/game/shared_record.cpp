#include "core/game/shared_record.h"

namespace wuzi {

GameRecord SharedRecord::kept() const
{
    GameRecord record = m_record;
    if (m_tried != NodeId::None)
        record.tree.detach(m_tried);
    return record;
}

void SharedRecord::replace(const GameRecord& record)
{
    m_record = record;
    announce(nullptr);
}

} // namespace wuzi
