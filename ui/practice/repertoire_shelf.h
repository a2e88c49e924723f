#pragma once

#include "core/database/database_service.h"
#include "core/repertoire/drill.h"
#include "ui/place/feature.h"

#include <QPointer>

namespace wuzi {

class DrillPage;
class PracticePlace;

/// Knows which files are the current person's repertoires, and trains them in Learn.
class RepertoireShelf : public Feature {
    Q_OBJECT

public:
    using Shared = std::shared_ptr<const Repertoire>;
    using WithLearner = std::function<void(const std::function<void(std::shared_ptr<Learner>)>&)>;

    RepertoireShelf(PracticePlace& learn, WithLearner withLearner);

    void adopt(const QString& path);
    /// `then` hears the repertoire of the person's files, as they are saved; null if they have none.
    void read(const std::function<void(const Shared&)>& then);
    /// Trains what read() has given.
    void trainAll();
    void train(const Games& games);
    void cancel();
    bool isTraining() const;

private:
    void updateTexts() override;
    void begin(const std::function<Repertoire(const Progress&)>& make);

    PracticePlace& m_learn;
    WithLearner m_withLearner;
    /// Each file with the time of its last change, as m_shelved has read them.
    QStringList m_stamps;
    Shared m_shelved;
    QPointer<DrillPage> m_page;
    Task<std::pair<QStringList, Shared>> m_reading;
    Task<Shared> m_preparing;
};

} // namespace wuzi
