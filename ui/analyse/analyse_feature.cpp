#include "ui/analyse/analyse_feature.h"

#include <QCoreApplication>

namespace wuzi {

void AnalyseFeature::openCopy(const GameRecord& game, NodeId node)
{
    const bool isOfOwnGame = place().isRefereed();
    tabs().openRecord(game, node);
    shell().runUnlessOn(Command::ShowTree);
    if (!isOfOwnGame)
        return;
    m_copyNotice.show(QCoreApplication::translate(
        "wuzi::EditActions", "You are now changing a copy. The game in My games stays as it was played."));
    const auto close = [this] { m_copyNotice.close(); };
    connect(&place(), &Place::left, this, close, Qt::SingleShotConnection);
    connect(&place(), &BoardPlace::documentChanged, this, close, Qt::SingleShotConnection);
}

} // namespace wuzi
