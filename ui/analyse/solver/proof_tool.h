#pragma once

#include "core/proof/proof_walk.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"
#include "ui/analyse/lines/line_preview.h"

class QLabel;

namespace wuzi {

class OpenActions;
class Overlay;
class Workbench;

/// Makes and opens proofs of any size, and shows the open one wherever the board stands in it.
class ProofTool : public AnalyseFeature {
    Q_OBJECT

public:
    ProofTool(BoardPlace& owner, Tabs& tabs, Workbench& bench, Overlay& overlay, LinePreview& preview,
              OpenActions& opener);

signals:
    /// The computer is to play on from the end of `line`, by a proof that has been checked.
    void gameWanted(const std::shared_ptr<const wuzi::Proof>& proof, const wuzi::GameRecord& line,
                    const QString& name);

private:
    void updateTexts() override;
    void open(const QString& path);
    void prove(const QString& path);
    void adopt(const std::shared_ptr<const Proof>& proof, const QString& path);
    void close();
    void copyBranch();
    void makePanel();
    void show();
    void showDefences();

    Workbench& m_bench;
    Overlay& m_overlay;
    LinePreview& m_preview;
    OpenActions& m_opener;
    std::shared_ptr<const Proof> m_proof;
    QString m_name;
    bool m_isChecked = false;
    /// Empty while the board is off the proof.
    std::optional<ProofWalk> m_walk;
    QWidget* m_panel = nullptr;
    QLabel* m_sentence = nullptr;
    LineList* m_lines = nullptr;
    /// Each piece of work gives the step that takes its result.
    Task<std::function<void()>> m_proving;
    Task<std::function<void()>> m_reading;
    Task<std::function<void()>> m_checking;
    Position m_copiedFrom;
    Task<std::optional<GameRecord>> m_copying;
};

} // namespace wuzi
