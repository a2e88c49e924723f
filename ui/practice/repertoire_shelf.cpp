#include "ui/practice/repertoire_shelf.h"

#include "core/document/document_data.h"
#include "core/repertoire/repertoire_wording.h"
#include "ui/practice/drill_page.h"
#include "ui/practice/practice_place.h"

#include <QFileInfo>

namespace wuzi {
namespace {

constexpr const char* repertoiresKey = "study/repertoires";

} // namespace

RepertoireShelf::RepertoireShelf(PracticePlace& learn, WithLearner withLearner)
    : Feature(learn.shell(), &learn), m_learn(learn), m_withLearner(std::move(withLearner))
{
    const auto holds = [this] { return isTraining(); };
    for (const Command command : {Command::Hint, Command::ShowMe})
        bind(command, {.run = [this] { m_page->reveal(); },
                       .isPossible = [this] { return m_page->canReveal(); },
                       .holdsWhile = holds});
    bind(Command::NextMove, {.run = [this] { m_page->goOn(); },
                             .isPossible = [this] { return m_page->canGoOn(); },
                             .holdsWhile = holds});
}

void RepertoireShelf::adopt(const QString& path)
{
    const QString key = people().ownKey(repertoiresKey);
    if (const QStringList paths = settings().value(key).toStringList(); !paths.contains(path))
        settings().setValue(key, paths + QStringList{path});
}

void RepertoireShelf::read(const std::function<void(const Shared&)>& then)
{
    QStringList paths = settings().value(people().ownKey(repertoiresKey)).toStringList();
    for (const QString& id : people().joinedIds())
        paths << settings().value(People::keyOf(id, repertoiresKey)).toStringList();
    paths.removeDuplicates();
    if (paths.isEmpty())
        return then(nullptr);
    m_reading.start(
        [paths, stamps = m_stamps, shelved = m_shelved](const Progress& progress) {
            QStringList now;
            for (const QString& path : paths)
                now << path << QFileInfo(path).lastModified().toString(Qt::ISODateWithMs);
            if (now == stamps)
                return std::pair(now, shelved);
            Games games;
            for (const QString& path : paths)
                games << DocumentData::fromFile(RecordSource::of(path), progress).read.games;
            return std::pair(now, std::make_shared<const Repertoire>(games, progress));
        },
        [this, then](const std::pair<QStringList, Shared>& found) {
            std::tie(m_stamps, m_shelved) = found;
            then(RepertoireWording::obstacle(*m_shelved).isEmpty() ? m_shelved : nullptr);
        });
}

void RepertoireShelf::trainAll()
{
    begin([shelved = m_shelved](const Progress& /*progress*/) { return *shelved; });
}

void RepertoireShelf::train(const Games& games)
{
    begin([games](const Progress& progress) { return Repertoire(games, progress); });
}

void RepertoireShelf::cancel()
{
    m_reading.cancel();
    m_preparing.cancel();
}

bool RepertoireShelf::isTraining() const
{
    return m_page && m_learn.page() == m_page;
}

void RepertoireShelf::updateTexts()
{
    if (isTraining())
        m_page->refresh();
}

void RepertoireShelf::begin(const std::function<Repertoire(const Progress&)>& make)
{
    m_reading.cancel();
    m_preparing.start(
        [make, path = database().path()](const Progress& progress) {
            auto repertoire = std::make_shared<Repertoire>(make(progress));
            // Without the games, the order of the record says which replies are likely.
            Database::use(
                path, Database::Access::Read,
                [&](Database& database) { repertoire->weighReplies(database, Repertoire::usualLookUps); },
                {LockPatience::moment});
            return Shared(repertoire);
        },
        [this](const Shared& repertoire) {
            if (const QString obstacle = RepertoireWording::obstacle(*repertoire); !obstacle.isEmpty())
                return messages().showNotice(obstacle);
            m_withLearner([this, repertoire](std::shared_ptr<Learner> learner) {
                m_page = new DrillPage(Drill(repertoire, std::move(learner), QDate::currentDate(),
                                             QRandomGenerator::global()->generate()),
                                       database().path(), &m_learn);
                connect(m_page, &DrillPage::changed, &shell(), &Shell::refresh);
                connect(m_page, &DrillPage::stonePlaced, &m_learn, &Place::stonePlaced);
                connect(m_page, &DrillPage::finished, &m_learn, &PracticePlace::backWanted);
                m_learn.showPage(m_page, &m_page->board());
            });
        });
    messages().showProgress(m_preparing, tr("Getting your repertoire ready…"));
}

} // namespace wuzi
