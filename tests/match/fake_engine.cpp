#include <chrono>
#include <fstream>
#include <iostream>
#include <set>
#include <thread>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace {

void crash()
{
#ifdef _WIN32
    // There, abort() is an ordinary exit.
    TerminateProcess(GetCurrentProcess(), STATUS_ACCESS_VIOLATION);
#endif
    std::abort();
}

/// Plays the first free point, unless its file name says how to fail. Like Piskvork's templates it empties
/// its board only on RESTART, and like KataGomo it does not know BEGIN.
class FakeEngine {
public:
    explicit FakeEngine(std::string name) : m_name(std::move(name)) {}

    void take(const std::string& line)
    {
        if (line == "ABOUT" && !is("nameless")) {
            std::cout << R"(name="Fake <b>&", version="1")" << std::endl;
        } else if (line == "BEGIN" || (line == "ABOUT" && is("strict"))) {
            std::cout << "ERROR unknown command" << std::endl;
        } else if (line == "RESTART") {
            restart();
        } else if (line.starts_with("START")) {
            std::cout << (is("mute") ? "" : is("refuses") ? "ERROR only 20x20" : "OK") << std::endl;
        } else if (line.starts_with("TURN")) {
            m_taken.insert(line.substr(5));
            move();
        } else if (line == "DONE") {
            move();
        } else if (line.starts_with("-1,-1") && is("passless")) {
            std::cout << "ERROR x,y,who or DONE expected" << std::endl;
        } else if (line.ends_with(",1") || line.ends_with(",2")) {
            m_taken.insert(line.substr(0, line.size() - 2));
        }
    }

private:
    bool is(const char* habit) const { return m_name.find(habit) != std::string::npos; }

    void restart()
    {
        if (is("quits"))
            crash();
        if (is("strict")) {
            std::cout << "UNKNOWN" << std::endl;
        } else if (!is("deaf")) {
            m_taken.clear();
            std::cout << "OK" << std::endl;
        }
    }

    void move()
    {
        if (is("crashes"))
            crash();
        while (is("floods"))
            std::cout << std::string(1000, 'x');
        if (is("hangs"))
            std::this_thread::sleep_for(std::chrono::hours{1});
        std::string point;
        for (int index = 0; point.empty() || !m_taken.insert(point).second; ++index)
            point = std::to_string(index % 15) + ',' + std::to_string(index / 15);
        std::cout << "a banner, with a comma\r\nMESSAGE Depth 3-5 | Eval " << (is("claims") ? "+M*" : "18")
                  << " \x1b[2J\r\n\r\n"
                  << (is("repeats")  ? "0,0"
                      : is("strays") ? "40,2"
                                     : point)
                  << "\r\n"
                  << std::flush;
    }

    std::string m_name;
    std::set<std::string> m_taken;
};

/// Rewrites a file as Rapfi does its database after END: first a pause, and then a long write. With
/// `isSlow`, that goes on for longer than the grace which an idle engine gets.
void saveDatabase(bool isSlow)
{
    std::ofstream file("database");
    std::this_thread::sleep_for(std::chrono::milliseconds{600});
    for (int part = 0; part < (isSlow ? 60 : 1); ++part) {
        file << "part " << std::flush;
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
    }
    file << "whole";
}

} // namespace

int main(int argc, char** argv)
{
    const bool isChild = argc == 2 && std::string(argv[1]) == "child";
    std::ofstream(isChild ? "child" : "pid") << getpid();
    if (isChild) {
        std::this_thread::sleep_for(std::chrono::minutes{2});
        return 0;
    }
    const std::string program = argv[0];
#ifdef _WIN32
    if (program.ends_with("parent.exe")) {
        STARTUPINFOA start{};
        start.cb = sizeof start;
        PROCESS_INFORMATION child{};
        std::string command = "parent child";
        CreateProcessA(argv[0], command.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr, nullptr,
                       &start, &child);
    }
#endif
    const std::string name = program.substr(program.find_last_of("/\\") + 1);
    if (name.starts_with("saves"))
        std::ofstream("loaded") << std::ifstream("database").rdbuf();
    if (argc > 1) {
        std::ofstream arguments("arguments", std::ios::binary);
        for (int index = 1; index < argc; ++index)
            arguments << argv[index] << '\n';
    }
    FakeEngine engine(name);
    for (std::string line; std::getline(std::cin, line) && line != "END";)
        engine.take(line);
    if (name.starts_with("saves"))
        saveDatabase(name.starts_with("saves slowly"));
}
