#pragma once

#include "ui/analyse/analyse_feature.h"
#include "ui/place/recent_work.h"

namespace wuzi {

class VariationView;

/// Opens records in tabs, and says how that went.
class OpenActions : public AnalyseFeature {
    Q_OBJECT

public:
    OpenActions(BoardPlace& owner, Tabs& tabs, VariationView& variations, RecentWork& recentWork);

    // Each of these brings the place to the front once there is something to show, and then calls `then`.
    /// `variant` is for a file that states none. Its rule is only assumed, unless it `isRuleGiven` by the
    /// user.
    void openFile(const QString& path, std::optional<Variant> variant = {}, bool isRuleGiven = false);
    void openEntry(const RecentWork::Entry& entry);
    void openText(const QString& text, Variant variant);
    void openGame(const GameId& id, const Tabs::Then& then);
    void openRecord(const GameRecord& record, NodeId node, const Tabs::Then& then = {});
    /// A record that is being browsed is searched for the position of `moves` instead.
    void openMoves(const std::vector<Move>& moves, Variant variant);

signals:
    void proofWanted(const QString& path);

private:
    void open(const std::function<void(const Tabs::Then& arrive)>& start, const Tabs::Then& then = {});
    void listenToTabs();
    void listRecentWork();
    void chooseEncoding();
    void report(const DocumentData& data, bool isResumed);

    VariationView& m_variations;
    RecentWork& m_recentWork;
    /// Closed again when another document comes to the front.
    NoticeHandle m_notice{messages()};
};

/// Asks for a file in any format that is read.
void askForRecord(const Shell& shell, const QString& title, const std::function<void(const QString&)>& use);

} // namespace wuzi
