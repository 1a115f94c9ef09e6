require "json"
require "rspec/core"

# RSpec has read its options. A test of a command line would take them for its own.
ARGV.clear

class SlicegateFormatter
  RSpec::Core::Formatters.register self, :example_finished, :dump_summary
  UNLOADED = []

  # Left alone, RSpec runs no example once any file has failed to load.
  module Loading
    def load(file)
      super
    rescue Exception => error
      warn "#{file} did not load: #{error.class}: #{error.message}"
      UNLOADED << { unloaded: file, message: "#{error.class}: #{error.message}".scrub }
      RSpec.world.non_example_failure = true
    end
  end
  RSpec::Core::Configuration.prepend Loading

  def initialize(output)
    @output = output
  end

  def example_finished(notification)
    example = notification.example
    result = example.execution_result
    # A generated description changes with the result, and holds a line number.
    name = example.metadata[:description_args].empty? ? "(no description)" : example.description
    write file: File.expand_path(example.metadata[:rerun_file_path]),
          suite: example.example_group.parent_groups.reverse.map(&:description),
          name: name.scrub,
          status: result.status == :pending ? "skipped" : result.status,
          message: result.exception&.message&.scrub
  end

  def dump_summary(summary)
    UNLOADED.each { |entry| write entry }
    write unexplained: "a helper or a suite hook failed" if summary.errors_outside_of_examples_count > 0
    write end: true
  end

  private

  def write(entry)
    @output.puts JSON.generate(entry)
  end
end
